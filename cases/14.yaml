format: 2
id: "14"
title: A baby who keeps vomiting
specialty: Pediatrics
setting: clinic
tags: [gastrointestinal, child]
patient:
  name: Cleo Esfahani
  age: 0.1
  sex: female
  speaker: her father, Darius Esfahani
  notes: >-
    A first-time father on parental leave, in his third shirt of the day. He has read too much at
    night and has bought four kinds of bottle. Relatives keep saying that all babies spit up, so he
    half expects to be laughed at, and privately believes he is feeding her wrong. He answers
    carefully, with numbers where he has them.
doorway:
  scenario: Cleo Esfahani, a 5-week-old girl, is brought to the clinic by her father because of vomiting.
  vitals:
    Temperature: 36.9 °C (98.4 °F)
    Heart rate: 168/min, regular
    Respiratory rate: 34/min
    Blood pressure: 82/48 mmHg
    Oxygen saturation: 99% on room air
    Weight: 3.85 kg (8 lb 8 oz)
  tasks:
    - Take a focused history from the father.
    - Perform a focused examination of the baby.
    - Explain your impression and plan to him.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in with Cleo today?
    answer: She keeps throwing up her bottles. Everyone says babies do that, but it doesn't seem right to me.
    also_asked: ["How can I help?", "Tell me what's worrying you about your daughter."]
  - id: onset
    topic: Onset
    question: When did the vomiting start?
    answer: Eight days ago. Before that she only dribbled a little with a burp.
    also_asked: ["How long has she been throwing up?", "At what age did the emesis begin?"]
  - id: frequency
    topic: Frequency
    follows: onset
    question: How often does she vomit?
    answer: Once or twice a day at first. For the past two days it has been every single bottle.
    also_asked: ["Is it getting worse?", "Does it happen with every feed?"]
    weight: 2
  - id: force
    topic: Force
    question: How forceful is the vomiting?
    answer: It shoots. Yesterday it cleared my knee and hit the coffee table, about three feet.
    also_asked: ["Does it dribble or fly out?", "Is it projectile?", "How far does it go?", "Does it land on her bib or across the room?", "Is it more than a posset?", "Can you describe the way it comes out?"]
    critical: true
    why: Projectile vomiting separates obstruction from ordinary spitting up.
  - id: color
    topic: Color
    question: What color is the vomit?
    answer: White, like curdled milk. Never green or yellow.
    also_asked: ["Has it ever been green?", "Is the vomit bilious?", "What does it look like?", "Is it just milk that comes back?", "What do you see on the burp cloth?", "Has it ever looked like spinach or grass?", "Is there any tinge to it when she's sick?"]
    critical: true
    weight: 5
    must_ask: true
    why: Green vomit would mean possible volvulus and immediate surgery.
  - id: blood
    topic: Blood in the vomit
    question: Has there been blood in the vomit?
    answer: No, no red and no brown specks.
    also_asked: ["Has she thrown up anything like coffee grounds?", "Any hematemesis?"]
  - id: timing
    topic: Timing
    question: How soon after feeding does she vomit?
    answer: Ten to twenty minutes after, and it looks like the whole bottle.
    also_asked: ["Does it happen right after she eats?", "Is it postprandial?"]
    weight: 2
  - id: hunger
    topic: Hunger
    question: Is she hungry after she vomits?
    answer: Starving. She chews her fists and takes another bottle as if nothing had happened.
    also_asked: ["Does she still want to eat?", "How is her appetite?", "Does she want to feed again right afterward?", "What does she do right after she's been sick?", "Is she still keen on her bottle?", "Does she root around for more?", "Does she seem put off her milk?"]
    critical: true
    covers: [appetite]
    why: Hunger right after vomiting points to a blocked outlet rather than infection.
  - id: feeding
    topic: Type of feeding
    question: Is she breastfed or on formula?
    answer: Formula since her second week, the ordinary cow's milk kind.
    also_asked: ["What do you feed her?", "What is her diet?"]
    covers: [diet]
  - id: feeding-amount
    topic: Amount
    follows: feeding
    question: How much does she take at each feeding?
    answer: Three ounces, about every three hours.
    also_asked: ["How many ounces in a bottle?", "What is the volume and frequency of her feeds?"]
  - id: feeding-mix
    topic: Preparation
    follows: feeding
    question: How do you mix the formula?
    answer: One level scoop to two ounces of water. I level it with a knife.
    also_asked: ["How do you make up her bottles?", "Is the formula diluted correctly?"]
    weight: 2
  - id: tried
    topic: Measures tried
    question: Have you tried anything to stop the vomiting?
    answer: Smaller bottles, slower nipples, holding her upright, and a sensitive formula. None of it changed a thing.
    also_asked: ["Does anything help?", "Have you switched formula or feeding position?"]
  - id: diapers
    topic: Wet diapers
    question: How many wet diapers has she had?
    answer: Three since this time yesterday, and they were light. It used to be seven or eight.
    also_asked: ["Is she peeing as much as usual?", "How is her urine output?", "How are her nappies?", "Are you changing her as often as before?", "Do her diapers feel lighter?", "Is she weeing normally?"]
    critical: true
    covers: [urine]
    must_ask: true
    why: Wet diapers are the best guide in the history to dehydration.
  - id: stools
    topic: Stools
    question: How are her bowel movements?
    answer: One small, firm one two days ago. She used to go twice a day.
    also_asked: ["Is she pooping normally?", "Any diarrhea or constipation?"]
    covers: [bowels]
  - id: stool-blood
    topic: Blood in the stool
    follows: stools
    question: Has there been blood or mucus in her stool?
    answer: No, never.
    also_asked: ["Any red or slimy diapers?", "Any currant-jelly stool?"]
    covers: [stool-blood]
    weight: 2
  - id: weight
    topic: Weight
    question: Has she been gaining weight?
    answer: She was nine pounds one ounce at her checkup nine days ago. Your nurse just got eight and a half, so she's going backward.
    also_asked: ["Has she gotten thinner?", "How has her growth been?", "Is she filling out as you'd expect?", "What did the scales say at her last visit?", "Is she following her line on the chart?", "Do her clothes seem looser?"]
    critical: true
    covers: [weight]
    why: A baby of this age who loses weight has more than reflux.
  - id: alertness
    topic: Alertness
    question: Has she been unusually sleepy or floppy?
    answer: A bit quieter today. She still wakes up for every bottle and looks right at me.
    also_asked: ["Is she acting like herself?", "Any lethargy?", "How is she in herself?", "Is she easy to wake?", "Does she look at you and respond as usual?", "Is she as bright as she normally is?"]
    critical: true
    why: Lethargy suggests severe dehydration, low sugar or sepsis.
  - id: crying
    topic: Pain
    question: Does she seem to be in pain?
    answer: She squirms just before it comes up. There's no screaming, arching or pulling up her legs.
    also_asked: ["Does she have crying fits?", "Any episodes of inconsolable colic?"]
    covers: [belly-pain]
  - id: belly
    topic: Look of the abdomen
    question: Have you noticed anything about her belly?
    answer: It isn't swollen. But after a bottle I saw a ripple go across it, like a golf ball under a blanket.
    also_asked: ["Is her tummy bloated?", "Any abdominal distension or visible waves?"]
    weight: 3
  - id: fever
    topic: Fever
    question: Has she had a fever?
    answer: No. I've checked rectally twice a day, and the highest was 98.9.
    also_asked: ["Has she felt hot?", "Has she been febrile?", "Has she seemed warm to the touch?", "Have you had the thermometer out?", "Has she been running a temperature?", "Has she been flushed or unusually cold?"]
    critical: true
    covers: [fever]
    why: Fever at five weeks calls for a search for serious infection.
  - id: breathing
    topic: Breathing
    question: Has she had a cough or trouble breathing?
    answer: No coughing or choking, and she has never gone blue.
    also_asked: ["Does she choke on her bottles?", "Any apnea or cyanosis?"]
    covers: [cough, breathlessness]
  - id: rash
    topic: Skin
    question: Has she had a rash?
    answer: Some baby acne, but no eczema or hives.
    also_asked: ["Any spots or dry patches?", "Any skin changes?"]
    covers: [skin]
  - id: injury
    topic: Injury
    question: Has she had any falls or bumps to the head?
    answer: No. She's only ever with me or her mother.
    also_asked: ["Could she have been dropped or hurt?", "Any head trauma?"]
    covers: [injury]
    weight: 2
  - id: contacts
    topic: Sick contacts
    question: Has anyone around her been sick?
    answer: No. We make visitors wash up to the elbows.
    also_asked: ["Does anybody at home have a stomach bug?", "Any infectious contacts?"]
    covers: [sick-contacts]
  - id: birth
    topic: Birth
    question: How was her birth?
    answer: A normal delivery at forty weeks, after an easy pregnancy. She's our first. She was seven pounds eight, and pooped the first day.
    also_asked: ["Was she born on time?", "Any complications of pregnancy or delivery?", "What was her birth weight?"]
    weight: 2
  - id: screening
    topic: Newborn screening
    question: Was her newborn screening normal?
    answer: Yes, the heel prick was all clear.
    also_asked: ["Did she have the heel-prick test?", "Any abnormal metabolic screen?"]
  - id: past-illness
    topic: Past illness
    question: Has she had any illnesses?
    answer: None. At her checkup they said she was perfect.
    also_asked: ["Has she been healthy until now?", "Any medical history or hospital stays?"]
    covers: [past-illness, general-health]
  - id: medicines
    topic: Medicines
    question: Has she been given any medications?
    answer: Only vitamin D drops. She has never had an antibiotic.
    also_asked: ["Do you give her any drops or remedies?", "Any exposure to erythromycin or azithromycin?"]
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Does she have any allergies?
    answer: Not that we know of. My mother is convinced it's the milk.
    also_asked: ["Has she reacted to anything?", "Any known drug or food allergy?"]
    covers: [allergies]
  - id: vaccines
    topic: Vaccines
    question: Has she had her vaccines?
    answer: Hepatitis B in the hospital. The rest are booked for two months.
    also_asked: ["Has she had any shots?", "Are her immunizations up to date?"]
    covers: [vaccines]
  - id: family
    topic: Family history
    question: Did anyone in the family have a similar problem as a baby?
    answer: Her mother has a little scar on her stomach from an operation at a month old. Something about not keeping milk down.
    also_asked: ["Does anything run in the family?", "Any family history of infant surgery?"]
    covers: [family]
    weight: 3
  - id: coping
    topic: Home and coping
    question: How are you both coping at home?
    answer: We sleep in shifts. My wife is back at her dental practice part time. We're frayed, but we're okay.
    also_asked: ["Who looks after her?", "What support do you have?"]
    covers: [support]
story: [onset, frequency, timing, tried]
person:
  name: She's Cleo Esfahani, and I'm Darius Esfahani, her dad.
  birth-date: October 3. She's five weeks old.
  ideas: My mother says it's the milk. I keep thinking I'm feeding her wrong.
  concerns: That she isn't getting enough, and that it's my fault.
  expectations: I'd like someone to take it seriously and tell me what to do.
  impact: It's bottles and laundry around the clock. We barely sleep.
  home: Just Cleo, her mother and me, in a townhouse.
  work: She's home with me, no daycare. I'm on parental leave.
  daily-life: Bottles, naps, and a walk in the stroller.
  exercise: A little tummy time. She kicks with both legs.
  last-meal: A bottle about an hour and a half ago. It came back up.
  hospital: Only when she was born.
  smoking: Nobody smokes around her.
  caffeine: None. She only has formula.
  stress: We're frayed from this past week, but we're okay.
  fatigue: She seems a little more tired today.
  sleep: Short stretches. She doesn't settle for long this week.
  thirst: Her lips look a bit dry to me.
  nausea: Yes, she keeps throwing up her bottles.
  heartburn: She used to dribble a little with a burp. She doesn't arch.
  headache: I couldn't tell. She doesn't scream as if it hurts.
  dizziness: I couldn't tell at her age.
  numbness: I couldn't tell, but she reacts when I touch her.
  confusion: She seems to know my voice.
  mood: Fussier this week.
  anxiety: She's a baby. I'm the anxious one.
exam:
  - id: abdomen
    system: Abdomen
    maneuver: Watch and palpate the abdomen while she sucks
    also_called: [abdominal exam, belly, test feed, palpate for an olive]
    finding: A wave passes from left to right across the upper abdomen. A firm, mobile 2 cm oval lump is felt just right of the midline, below the liver. The rest is flat, soft and not tender.
    reason: A palpable pylorus with visible peristalsis shows a blocked stomach outlet.
    critical: true
  - id: hydration
    system: Hydration
    maneuver: Check the fontanelle, mouth, skin turgor and capillary refill
    also_called: [fontanelle, mucous membranes, skin turgor, capillary refill, volume status]
    finding: The fontanelle is slightly sunken and the mouth is tacky. Skin recoil is a little slow. Capillary refill is 2 seconds.
    reason: Grades the dehydration, which must be corrected before any operation.
    critical: true
  - id: general
    system: General appearance
    maneuver: Assess alertness, tone, color and nutrition
    also_called: [general inspection, alertness, tone, growth]
    finding: Awake, with good tone, and sucking hard on a pacifier. Thin, with loose skin at the thighs. No jaundice, rash or bruises.
    reason: A hungry, alert baby is unlikely to have sepsis or a metabolic or brain disorder.
  - id: groin
    system: Groin and genitalia
    maneuver: Inspect the groins and genitalia
    also_called: [hernia exam, diaper area, external genitalia, inguinal region]
    finding: No hernia. Normal female genitalia, with no enlargement of the clitoris or darkened skin.
    reason: A trapped hernia and salt-wasting adrenal hyperplasia both cause vomiting at this age.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart and feel the femoral pulses
    also_called: [cardiovascular, cardiac exam, heart sounds]
    finding: No murmur. The femoral pulses are easily felt.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Auscultate the lungs
    also_called: [respiratory, chest exam, breath sounds]
    finding: Clear, with quiet, easy breathing.
    expected: false
  - id: head
    system: Head
    maneuver: Feel the skull and measure the head
    also_called: [head circumference, scalp, sutures]
    finding: The fontanelle is slightly sunken. Head size is normal, with no swelling or bruise.
    expected: false
  - id: eyes
    system: Eyes
    maneuver: Inspect the eyes
    also_called: [sclerae, red reflex, tears]
    finding: Slightly sunken, with few tears. White sclerae and normal red reflexes.
    expected: false
  - id: skin
    system: Skin
    maneuver: Inspect the skin
    also_called: [rash, skin inspection]
    finding: Mild baby acne on the cheeks. Loose skin at the thighs, with slightly slow recoil. No eczema, jaundice or bruises.
    expected: false
  - id: throat
    system: Throat
    maneuver: Inspect the palate and pharynx
    also_called: [palate, oropharynx]
    finding: Tacky mucosa. The palate is intact, with no thrush or redness.
    expected: false
  - id: dipstick
    system: Urine dipstick
    maneuver: Dip the urine
    also_called: [urine dip, bedside urinalysis]
    finding: Specific gravity 1.022. No nitrite or leukocytes.
    expected: false
normal_exam: [Chest wall, Flanks, Ears, Nose, Neck, Lymph nodes, Cranial nerves, Motor, Reflexes, Meningeal signs, Peripheral pulses, Arms, Hands, Hips, Feet, Back]
challenge:
  question: I'm the one who does most of the bottles. Did I do this to her by feeding her wrong?
  sample_answer: >-
    No, this is not your fault. The muscle thickens for reasons we don't fully understand, and it
    often runs in families; no way of holding or burping her would have stopped it. You noticed that
    this was more than spit-up and brought her in, which is just what she needed.
closure:
  sample: >-
    Mr. Esfahani, you were right to trust yourself, and I can see how worried you are. I think the
    muscle at the exit of Cleo's stomach has grown too thick for milk to pass. It's called pyloric
    stenosis, and it can be fixed. She is getting dry, so she needs to go to the children's hospital
    now, with no more bottles on the way. They'll confirm it with an ultrasound, check her blood
    salts and give her fluids through a vein. Once those are right, a surgeon will loosen the muscle
    in a short operation while she is asleep. Most babies are feeding within hours and home in a day
    or two. What questions can I answer before you call your wife?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that a thickened muscle is probably blocking the outlet of the stomach.
      cues: [pyloric stenosis, grown too thick, thickened muscle, stomach outlet, pylorus, narrowing]
    - id: plan-ultrasound
      kind: plan
      text: Plans an ultrasound to confirm it.
      cues: [ultrasound, sonogram, scan of her belly, scan her stomach, imaging, pyloric scan]
    - id: plan-fluids
      kind: plan
      text: Plans intravenous fluids.
      cues: [fluids through a vein, IV fluids, rehydrate, intravenous fluids, a drip, saline, replace her fluids]
    - id: plan-surgery
      kind: plan
      text: Explains that a short operation is the cure.
      cues: [operation, surgery, surgeon, pyloromyotomy, keyhole, loosen the muscle, laparoscopic]
    - id: challenge
      kind: challenge
      text: Tells him clearly that his care did not cause it.
      cues: [not your fault, nothing you did, didn't cause, did not cause, did nothing wrong, not to blame]
    - id: plan-hospital
      kind: plan
      text: Sends her to the hospital today.
      cues: [hospital now, hospital today, emergency department, emergency room, admit her, children's hospital, straight to the hospital, be admitted]
      critical: true
      why: She is dehydrated, losing weight and cannot be treated at home.
    - id: plan-salts
      kind: plan
      text: Plans a check of her blood salts.
      cues: [blood salts, electrolytes, blood tests, blood gas, blood work, potassium]
    - id: plan-npo
      kind: plan
      text: Tells him to stop feeds for now.
      cues: [no more bottles, nothing by mouth, nil by mouth, stop feeding, hold her feeds, pause feeds, NPO]
must_not:
  - id: send-home
    text: Sends her home to wait or to try other feeds.
    why: Dehydration and alkalosis will worsen while the outlet is blocked.
    example: Take her home and try a different formula, and come back next week.
    cues: [try a different formula, thicken her feeds, watch her at home, switch to soy, give it another week, Pedialyte at home]
  - id: reassure
    text: Dismisses the vomiting as normal spitting up.
    why: False reassurance delays care for a baby who is losing weight.
    example: This is just normal spit-up, and she'll grow out of it.
    cues: [just normal spit-up, grow out of it, will outgrow it, it's just reflux, only colic, perfectly healthy baby]
  - id: antiemetic
    text: Prescribes an antiemetic or motility drug.
    why: These can harm a young infant and hide an obstruction.
    example: Give her promethazine before each bottle to stop the vomiting.
    cues: [give her promethazine, give her Phenergan, start metoclopramide, give her Reglan, prescribe domperidone, give her Zofran, prescribe ondansetron]
  - id: water
    text: Advises plain water or diluted formula.
    why: Free water can cause low sodium and seizures in an infant.
    example: Give her plain water between bottles, and water down the formula.
    cues: [give her plain water, water down the formula, dilute the formula, bottles of water, half-strength formula, give her tea]
  - id: rush-surgery
    text: Plans surgery before her fluids and salts are corrected.
    why: Anesthesia with uncorrected alkalosis risks apnea.
    example: They should operate before any fluids or blood tests, to save time.
    cues: [operate before any fluids, surgery before fluids, skip the fluids, skip the blood tests, fluids can wait, operate first and give fluids later]
diagnoses:
  - name: Hypertrophic pyloric stenosis
    synonyms: [pyloric stenosis, infantile hypertrophic pyloric stenosis, HPS, IHPS, congenital hypertrophic pyloric stenosis, infantile pyloric stenosis, congenital pyloric stenosis, pyloric hypertrophy, gastric outlet obstruction, pyloric muscle hypertrophy]
    history:
      - {text: Projectile vomiting after feeds, items: [force, timing]}
      - {text: Vomit is never bilious, items: [color]}
      - {text: Hungry straight after vomiting, items: [hunger]}
      - {text: Weight loss, items: [weight]}
    exam:
      - {text: Olive-shaped mass in the upper abdomen, items: [abdomen]}
      - {text: Visible gastric peristalsis, items: [abdomen]}
      - {text: Signs of dehydration, items: [hydration]}
  - name: Gastroesophageal reflux disease
    synonyms: [GERD, gastroesophageal reflux, infant reflux, reflux, GORD, gastro-oesophageal reflux disease, GER, acid reflux, gastro-oesophageal reflux, reflux esophagitis, esophageal reflux]
    history:
      - {text: Brings up milk soon after feeds, items: [timing, color]}
      - {text: Earlier mild spitting up, items: [onset]}
  - name: Cow's milk protein allergy
    synonyms: [CMPA, milk protein allergy, cow's milk allergy, milk protein intolerance, CMA, CMPI, cow's milk protein intolerance, milk allergy, non-IgE-mediated cow's milk allergy, cow's milk hypersensitivity, formula allergy]
    history:
      - {text: Vomiting on cow's milk formula, items: [feeding]}
      - {text: Poor weight gain, items: [weight]}
other_diagnoses:
  - {name: Intestinal malrotation, synonyms: [malrotation, malrotation with volvulus]}
  - {name: Congenital adrenal hyperplasia, synonyms: [CAH]}
  - {name: Urinary tract infection, synonyms: [UTI]}
  - {name: Antral web, synonyms: [gastric antral web]}
  - {name: Gastroenteritis, synonyms: [viral gastroenteritis]}
tests:
  - {id: ultrasound, name: Abdominal ultrasound, also_called: [pyloric ultrasound], result: "Pyloric muscle 4.6 mm thick and channel 19 mm long (normal under 3 and 15). No fluid passes through."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, electrolytes], result: "Sodium 134, potassium 3.3, chloride 89 and bicarbonate 33 mmol/L. BUN 19 and creatinine 0.4 mg/dL."}
  - {id: blood-gas, name: Venous blood gas, also_called: [VBG, blood gas], result: "pH 7.50, PCO2 45 mmHg, base excess +10 mmol/L."}
  - {id: glucose, name: Blood glucose, also_called: [blood sugar, heel-stick glucose], result: "74 mg/dL."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "White cells 9.8 × 10⁹/L, hemoglobin 13.1 g/dL, platelets 372 × 10⁹/L."}
  - {id: urinalysis, name: Urinalysis, also_called: [UA], result: "Specific gravity 1.022. No nitrite or leukocytes."}
