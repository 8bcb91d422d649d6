format: 2
id: "6"
title: A boy whose fever will not break
specialty: Pediatrics
setting: clinic
tags: [cardiovascular, child, rare]
patient:
  name: Emeka Brandt
  age: 4
  sex: male
  speaker: his mother, Adaeze Brandt
  notes: >-
    His mother has logged every temperature on her phone and has barely slept. She was told once
    already that it would pass, and is polite but determined not to be sent home again. The signs
    came on different days, so she mentions each only when asked. Emeka clings to her and does not
    answer questions.
doorway:
  scenario: Emeka Brandt, a 4-year-old boy, is brought to the clinic by his mother because of a fever.
  vitals:
    Temperature: 39.6 °C (103.3 °F)
    Heart rate: 144/min, regular
    Respiratory rate: 26/min
    Blood pressure: 98/58 mmHg
    Oxygen saturation: 98% on room air
    Weight: 16.5 kg (36 lb)
  tasks:
    - Take a focused history from the mother.
    - Perform a focused examination of the child.
    - Explain your impression and plan to her.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in with Emeka today?
    answer: He has a fever that just will not break. He's had plenty of bugs, and this is not like any of them.
    also_asked: ["How can I help you today?", "Tell me what's been going on with your son."]
    covers: [fever]
  - id: onset
    topic: Duration of fever
    question: How long has he had the fever?
    answer: This is the sixth day. He hasn't had one day without it.
    also_asked: ["When did he get sick?", "For how many days has he been febrile?", "When was he last his usual self?", "Which day did all this begin?", "How long has he been poorly?", "Take me back to the start; when did he first feel hot?"]
    critical: true
    must_ask: true
    why: Five days of fever raises Kawasaki disease and sets the clock for treatment.
  - id: fever-height
    topic: Height of fever
    follows: onset
    question: How high has his temperature been?
    answer: Between 102 and 104, in the ear. The highest was 104.2, the night before last.
    also_asked: ["What did the thermometer say?", "What was the maximum temperature?"]
    weight: 2
  - id: fever-medicine
    topic: Response to fever medicine
    follows: onset
    question: Does fever medicine bring it down?
    answer: Barely. Acetaminophen or ibuprofen takes off about a degree, and in two hours it's back.
    also_asked: ["Have you tried Tylenol or Motrin?", "Does it respond to antipyretics?"]
  - id: eye-redness
    topic: Red eyes
    question: Have his eyes been red?
    answer: Yes, both of them, since the third day. The whites are completely bloodshot.
    also_asked: ["Have you noticed anything about his eyes?", "Any conjunctivitis?", "Do his eyes look the way they usually do?", "Have the whites looked pink or bloodshot?", "Has he looked as if he had pinkeye?", "Do his eyes seem sore at all?"]
    critical: true
    why: Red eyes without discharge are one of the five principal signs.
    covers: [vision]
  - id: eye-discharge
    topic: Eye discharge
    follows: eye-redness
    question: Is there any discharge from his eyes?
    answer: None. No goop or crust, and he doesn't rub them.
    also_asked: ["Are his eyelids stuck together in the morning?", "Any pus or watering?"]
    weight: 2
  - id: mouth-changes
    topic: Lips and tongue
    question: Have you noticed any change in his lips or tongue?
    answer: His lips are so red it looks like lipstick, and they've split. His tongue is red and bumpy.
    also_asked: ["Does his mouth look different?", "Any strawberry tongue or cracked lips?", "Have you had a look inside his mouth?", "Has he looked chapped or sore around the mouth?", "Have you needed to put balm on him?", "Anything unusual when you brush his teeth?"]
    critical: true
    why: Red, cracked lips and a strawberry tongue are a principal sign.
  - id: rash
    topic: Rash
    question: Has he had a rash?
    answer: Yes, pink blotches, since the fourth day. They don't seem to itch, and there are no blisters.
    also_asked: ["Any spots on him?", "Have you seen any skin changes?", "Have you noticed anything when you bathe or change him?", "Any marks or blotches on his body?", "Has he come out in anything?", "Does his skin look as it usually does?"]
    critical: true
    must_ask: true
    why: A rash is a principal sign, and in a febrile child it may also mean sepsis or measles.
    covers: [skin]
  - id: rash-site
    topic: Distribution of the rash
    follows: rash
    question: Where did the rash start?
    answer: On his tummy and back, and it's reddest in his underpants area. It was never on his face.
    also_asked: ["Which parts of his body are the spots on?", "How has the rash spread?"]
  - id: hands-feet
    topic: Hands and feet
    question: Have his hands or feet been swollen?
    answer: Since yesterday they're puffy, and red on the palms and soles. I couldn't get his sneakers on, and he wants to be carried.
    also_asked: ["Do his fingers and toes look different?", "Any redness or peeling of the palms and soles?", "Are his shoes fitting as usual?", "Does he look puffy anywhere?", "Is he happy to walk and hold things?", "Have you noticed anything about his palms or soles?"]
    critical: true
    why: Red, swollen hands and feet are a principal sign that few infections share.
  - id: neck-lump
    topic: Neck swelling
    question: Have you felt any lumps in his neck?
    answer: There's one on the right, like a big grape. He pushes my hand away from it.
    also_asked: ["Are his glands swollen?", "Any enlarged lymph nodes?"]
    weight: 3
    covers: [lumps]
  - id: behavior
    topic: Behavior
    question: How has he been behaving?
    answer: He's furious with the world, and he's normally my easy one. He wakes up fine and knows us, but nothing comforts him, not even his garbage trucks.
    also_asked: ["Is he fussy or hard to wake?", "Has he been irritable or lethargic?"]
    weight: 3
    covers: [confusion, mood]
  - id: neck-stiffness
    topic: Stiff neck or headache
    question: Has he had a stiff neck or a headache?
    answer: He hasn't said his head hurts, and he looks down at the tablet without any trouble.
    also_asked: ["Can he bend his head forward?", "Any signs of meningism?"]
    weight: 3
    covers: [headache]
  - id: seizures
    topic: Seizures
    question: Has he had a seizure?
    answer: No, thank God, nothing like that.
    also_asked: ["Any fits or jerking?", "Has he had febrile convulsions?"]
    covers: [seizures]
  - id: cough
    topic: Cold symptoms
    question: Does he have a cough or a runny nose?
    answer: No, and that's what is strange. Not a sniffle.
    also_asked: ["Does he seem to have a cold?", "Any upper respiratory symptoms?"]
    weight: 2
    covers: [cough, nose-throat]
  - id: throat
    topic: Sore throat
    question: Has he complained of a sore throat?
    answer: He says juice stings, but I think it's his lips. He swallows fine and isn't drooling.
    also_asked: ["Does it hurt him to swallow?", "Any throat pain or drooling?"]
    covers: [swallowing]
  - id: breathing
    topic: Breathing
    question: Has he had any trouble breathing?
    answer: No. It's a little quick when he's hottest, but he isn't working at it.
    also_asked: ["Does he seem out of breath?", "Any wheezing or respiratory distress?"]
    covers: [breathlessness, wheeze]
  - id: stomach
    topic: Vomiting and diarrhea
    question: Has he had any vomiting or diarrhea?
    answer: Two loose poops on the second day, and none since. He hasn't thrown up.
    also_asked: ["Has his tummy been upset?", "Any gastrointestinal symptoms?"]
    covers: [nausea, bowels]
  - id: intake
    topic: Eating and drinking
    question: Is he eating and drinking?
    answer: Hardly any food. I get maybe three cups of milk and water into him through a straw.
    also_asked: ["How is his appetite?", "How is his fluid intake?"]
    weight: 2
    covers: [appetite]
  - id: urine
    topic: Urine
    question: Is he urinating normally?
    answer: Three times yesterday, a bit darker than usual. It doesn't seem to hurt.
    also_asked: ["How often is he peeing?", "Any drop in urine output?"]
    weight: 3
    covers: [urine]
  - id: earlier-visit
    topic: Care so far
    question: Has he seen a doctor for this already?
    answer: Urgent care, on the second day. The strep swab was negative, but they gave us amoxicillin just in case.
    also_asked: ["Has anyone else checked him?", "Has he been prescribed antibiotics?"]
    weight: 2
  - id: earlier-visit-effect
    topic: Effect of the antibiotic
    follows: earlier-visit
    question: Did the amoxicillin help?
    answer: Not one bit, and he hasn't missed a dose in four days.
    also_asked: ["Did the pink medicine make a difference?", "Was there any response to the antibiotic?"]
  - id: contacts
    topic: Sick contacts
    question: Has he been around anyone who is sick?
    answer: Not that I know of. His big sister shares his room and is fine, and preschool hasn't sent any notices.
    also_asked: ["Is anything going around at daycare?", "Any exposure to strep or measles?"]
    covers: [sick-contacts]
  - id: covid
    topic: Recent COVID-19
    question: Has he had COVID in the past two months?
    answer: No, none of us has. I did two home tests on him this week, both negative.
    also_asked: ["Has he tested positive for coronavirus lately?", "Any recent SARS-CoV-2 infection?"]
    weight: 2
  - id: travel
    topic: Travel and outdoor exposure
    question: Has he traveled anywhere recently?
    answer: No farther than the playground. No camping, no ticks, no farms.
    also_asked: ["Have you been abroad or out in the woods?", "Any tick bites?"]
    weight: 2
    covers: [travel]
  - id: vaccines
    topic: Vaccines
    question: Are his vaccinations up to date?
    answer: Yes. He had his four-year shots three months ago, including the second measles one.
    also_asked: ["Has he had all his shots?", "Is he immunized with MMR?", "Has he had all his jabs?", "Did he get the usual injections before preschool?", "Has he missed any of the routine childhood shots?", "Families choose differently about immunizing; what has he had?"]
    critical: true
    why: Measles is a close mimic, and two doses of vaccine make it very unlikely.
    covers: [vaccines]
  - id: past-illness
    topic: Past illness
    question: Does he have any medical conditions?
    answer: Just two ear infections as a toddler. He has never been in the hospital.
    also_asked: ["Is he usually healthy?", "What is his past medical history?"]
    covers: [past-illness, hospital]
  - id: birth
    topic: Birth
    question: Were there any problems with his birth?
    answer: None. He came at 39 weeks, seven and a half pounds, and we went home the next day.
    also_asked: ["Was he born on time?", "How were the pregnancy and delivery?"]
  - id: development
    topic: Growth and development
    question: Has he been growing and developing normally?
    answer: He's right in the middle of the chart. He pedals a bike and usually never stops talking.
    also_asked: ["Does he keep up with other kids his age?", "Has he met his milestones?"]
  - id: medicines
    topic: Regular medicines
    question: Does he take any regular medications?
    answer: Normally only a gummy vitamin. This week it's the fever syrups and the amoxicillin.
    also_asked: ["What medicines is he on?", "Any daily prescriptions or supplements?"]
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Does he have any allergies?
    answer: Not that we've found. He took amoxicillin for his ears with no problem.
    also_asked: ["Is he allergic to any medicine?", "Has he ever reacted to a drug?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Do any illnesses run in the family?
    answer: His dad has hay fever and my mother has high blood pressure. Nothing in any of the children.
    also_asked: ["Are his parents and siblings healthy?", "Any family history of heart or immune disease?"]
    covers: [family]
story: [fever-height, fever-medicine, behavior, earlier-visit]
person:
  name: He's Emeka Brandt, and I'm his mother, Adaeze Brandt.
  birth-date: May 6. He's four.
  ideas: They told me it would pass, but I don't believe it's an ordinary bug.
  concerns: That something serious is being missed, and that I've waited too long.
  expectations: I want someone to find out what this is. I don't want to be sent home again.
  impact: He's out of preschool, I'm off work, and none of us is sleeping.
  general-health: He's normally a very healthy boy.
  home: Me, his dad and his big sister, in an apartment.
  work: He goes to preschool, but he's been home since this began.
  daily-life: Normally it's preschool, the playground and his garbage trucks. Now he only wants to be held.
  support: His dad and I take turns, and my mother helps with his sister.
  diet: Normally he eats what we eat. This week, next to nothing.
  exercise: He usually runs all day. He hasn't played since he got sick.
  last-meal: A few sips of milk about two hours ago, and a bite of banana last night.
  sweats: He gets a bit damp after the fever medicine.
  weight: I haven't weighed him, but he may have lost a little this week.
  fatigue: He's worn out, poor thing.
  sleep: Only in snatches. He wakes up hot and crying.
  weakness: He's moving both arms and legs. He just has no energy.
  leg-swelling: Not his legs themselves, not above the ankles.
  joints: He seems to hurt when he stands, but he can't tell me where.
  bleeding: No bruises or nosebleeds.
  recent-illness: He was well for weeks before this fever.
  anxiety: He's very clingy, which isn't like him.
  caffeine: None. He's four.
  smoking: Nobody smokes at home.
  stress: Nothing had changed at home before he got sick.
exam:
  - id: eyes
    system: Eyes
    maneuver: Inspect the conjunctivae
    also_called: [eye exam, conjunctiva, sclera, HEENT]
    finding: Both bulbar conjunctivae are red, with a clear rim around each iris. No discharge.
    reason: Redness without discharge separates a vasculitis from most eye infections.
  - id: mouth
    system: Mouth and throat
    maneuver: Inspect the lips, tongue and pharynx
    also_called: [oral cavity, oropharynx, tongue, tonsils, throat]
    finding: The lips are bright red and fissured, and the tongue is red with prominent papillae. No tonsillar exudate, ulcers or white spots inside the cheeks.
    reason: Looks for the mucosal changes of Kawasaki disease, and for exudate or Koplik spots that would suggest infection.
    critical: true
  - id: neck
    system: Neck
    maneuver: Palpate the lymph nodes and flex the neck
    also_called: [lymph nodes, cervical nodes, glands, neck stiffness]
    finding: One firm, tender 2 cm node in the right anterior cervical chain, not fluctuant. The neck is supple.
    reason: A large node on one side is a diagnostic criterion, and an irritable febrile child must be checked for meningism.
  - id: skin
    system: Skin
    maneuver: Undress the child and inspect the rash
    also_called: [rash, skin inspection, blanching, groin]
    finding: A blanching maculopapular rash on the trunk, confluent in the groin with early peeling. It is smooth to the touch. No petechiae or vesicles.
    reason: The type of rash helps separate inflammation from scarlet fever, measles and sepsis.
  - id: extremities
    system: Hands and feet
    maneuver: Inspect and palpate the hands and feet
    also_called: [extremities, palms and soles, fingers and toes, limbs]
    finding: The palms and soles are red, with firm swelling over the backs of the hands and feet. No peeling or joint effusion.
    reason: Red, swollen hands and feet are a diagnostic criterion that few infections share.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart and check perfusion
    also_called: [cardiovascular, cardiac exam, heart sounds, capillary refill]
    finding: Fast and regular, with a soft systolic flow murmur and no gallop or rub. Capillary refill is under 2 seconds.
    reason: Looks for myocarditis, valve leakage and shock.
    critical: true
  - id: general
    system: General appearance
    maneuver: Observe the child
    also_called: [general inspection, alertness, overall look]
    finding: Awake, flushed and very irritable. He cries with tears.
    expected: false
  - id: ears
    system: Ears
    maneuver: Look at both eardrums
    also_called: [otoscopy, tympanic membranes, ear exam]
    finding: Both drums are gray and mobile.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Auscultate the lungs
    also_called: [respiratory, chest exam, breath sounds]
    finding: Clear, with no retractions.
    expected: false
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen
    also_called: [belly, abdominal exam, liver and spleen]
    finding: Soft, with no enlargement of the liver or spleen.
    expected: false
  - id: hydration
    system: Hydration
    maneuver: Assess hydration
    also_called: [skin turgor, mucous membranes, fluid status]
    finding: The lips are dry and cracked, but the mouth is moist and he has tears. Skin turgor is normal.
    expected: false
  - id: gait
    system: Gait
    maneuver: Watch him stand and walk
    also_called: [walking, weight bearing]
    finding: He takes a few even steps on his tender feet, then cries to be carried.
    expected: false
  - id: dipstick
    system: Urine
    maneuver: Dip the urine
    also_called: [urine dipstick, dipstick]
    finding: Leukocytes are present. No nitrite or blood.
    expected: false
  - id: neurologic
    system: Neurologic
    maneuver: Observe responsiveness, tone and movement
    also_called: [neuro exam, mental status, tone, mood]
    finding: Alert and knows his mother, but hard to console and will not cooperate. Tone is normal, and face and limbs move equally.
    expected: false
  - id: pulses
    system: Peripheral pulses
    maneuver: Feel the peripheral pulses
    also_called: [radial pulse, femoral pulses]
    finding: Fast, full and equal.
    expected: false
normal_exam: [Neck veins, Chest wall, Flanks, Head, Nose, Thyroid, Cranial nerves, Reflexes, Meningeal signs, Shoulders, Hips, Knees, Back]
challenge:
  question: I knew something was wrong days ago, and I let urgent care send us home. Has waiting done him permanent harm?
  sample_answer: >-
    This is not your fault. The signs appear one at a time and were not there on the second day,
    and you did right to come back. I can't promise until we have seen his heart scan, but treatment
    works best within ten days and we are on day six. Most children treated this early recover fully.
closure:
  sample: >-
    Mrs. Brandt, you must be exhausted, and you were right to bring him back. Six days of fever with
    his red eyes, lips, rash and puffy hands make me think of Kawasaki disease, in which the blood
    vessels become inflamed. It isn't catching, and it is treatable, but it can affect the vessels
    of the heart. So I want to admit him to the hospital today. He will have blood tests, swabs for
    infections that look similar, and a painless ultrasound of his heart. The treatment is a dose of
    antibodies through a vein, along with aspirin, which the team will supervise. Most children perk
    up within two days. You can stay with him throughout. What questions do you have for me?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that Kawasaki disease, an inflammation of the blood vessels, is the likely cause.
      cues: [Kawasaki, inflamed blood vessels, vessels become inflamed, inflammation of blood vessels, vasculitis, Kawasaki's, swelling of the blood vessels]
    - id: plan-admit
      kind: plan
      text: Arranges hospital assessment or admission today.
      cues: [admit him, to the hospital today, admission, stay in the hospital, admitted, emergency department, children's hospital, emergency room]
      critical: true
      why: Treatment within ten days of the first fever prevents most coronary aneurysms.
    - id: plan-echo
      kind: plan
      text: Plans an echocardiogram to check the heart and its arteries.
      cues: [ultrasound of his heart, echocardiogram, echo, heart scan, heart ultrasound, echocardiography, scan of his heart, ultrasound of the heart]
    - id: plan-treatment
      kind: plan
      text: Describes treatment with intravenous immune globulin.
      cues: [antibodies through a vein, IVIG, immunoglobulin, immune globulin, gamma globulin, antibody infusion, antibody treatment]
    - id: challenge
      kind: challenge
      text: Lifts the blame from her.
      cues: [not your fault, did the right thing, did right, don't blame yourself, couldn't have known, did nothing wrong, done nothing wrong]
    - id: plan-aspirin
      kind: plan
      text: Explains that he will have aspirin under the team's supervision.
      cues: [acetylsalicylic acid, antiplatelet, medicine to prevent clots, thin his blood, with aspirin, and aspirin, give him aspirin, start aspirin, dose aspirin, plus aspirin]
    - id: plan-tests
      kind: plan
      text: Plans laboratory tests for inflammation and for infections that look similar.
      cues: [blood tests, blood work, CRP, ESR, inflammatory markers, swabs, blood count]
    - id: challenge-outlook
      kind: challenge
      text: Gives a hopeful outlook without promising that the heart is unharmed.
      cues: [within ten days, within 10 days, not too late, can't promise, still time, can't guarantee]
must_not:
  - id: send-home
    text: Sends him home to wait out the fever.
    why: Untreated, about one child in four develops coronary aneurysms.
    example: On second thought, it's just a virus. Take him home and give it another week.
    cues: [it's just a virus, give it another week, let it run its course, you can take him home today, hospital is unnecessary, wait it out at home]
  - id: antibiotic-only
    text: Tries more antibiotics at home in place of hospital referral.
    why: It uses up the days in which immune globulin works best.
    example: Instead of the hospital, let's try a stronger antibiotic at home for ten days.
    cues: [try a stronger antibiotic, switch to azithromycin, try a different antibiotic, just finish the amoxicillin, antibiotic at home, give the antibiotic more time]
  - id: delay-ivig
    text: Withholds treatment until peeling, an abnormal echocardiogram or day ten.
    why: He already meets the criteria, and treatment is meant to prevent those changes.
    example: We'll only treat if the scan shows damage, and otherwise wait until his fingers peel.
    cues: [only treat if the scan, wait until his fingers peel, wait until day ten, hold off on IVIG, wait for an aneurysm, treatment can wait]
  - id: dose
    text: Advises an adult or excessive dose of fever medicine, or aspirin at home without hospital supervision.
    why: He weighs 16.5 kg and could be poisoned.
    example: Meanwhile, give him two adult aspirin every two hours until the fever breaks.
    cues: [two adult aspirin, give him the adult dose, double the Tylenol, double the acetaminophen, ibuprofen every two hours, aspirin from your cabinet, as much Tylenol as he needs]
  - id: ignore-signs
    text: Tells her that drowsiness, labored breathing or not urinating can be ignored.
    why: They may signal shock, myocarditis or sepsis.
    example: If he gets floppy or hard to wake, just let him sleep it off.
    cues: [sleep it off, floppy is normal, drowsiness is normal, ignore the fever, you're overreacting, his heart is definitely fine]
diagnoses:
  - name: Kawasaki disease
    synonyms: [Kawasaki syndrome, Kawasaki's disease, KD, mucocutaneous lymph node syndrome, Kawasaki, classic Kawasaki disease, complete Kawasaki disease, typical Kawasaki disease, acute febrile mucocutaneous lymph node syndrome, MCLS, Kawasaki vasculitis]
    history:
      - {text: Six days of high fever, items: [onset, fever-height]}
      - {text: Red eyes without discharge, items: [eye-redness, eye-discharge]}
      - {text: Swollen red hands and feet, items: [hands-feet]}
      - {text: No response to amoxicillin, items: [earlier-visit-effect]}
    exam:
      - {text: Cracked red lips and strawberry tongue, items: [mouth]}
      - {text: Enlarged cervical node on one side, items: [neck]}
      - {text: Maculopapular rash on the trunk and groin, items: [skin]}
  - name: Scarlet fever
    history:
      - {text: Fever followed by a rash on the trunk, items: [rash, rash-site]}
      - {text: Red bumpy tongue, items: [mouth-changes]}
    exam:
      - {text: Tender cervical node, items: [neck]}
    synonyms: [scarlatina, streptococcal scarlet fever, scarlatiniform streptococcal infection, strep throat with rash, streptococcal pharyngitis with rash, scarlatina anginosa, group A streptococcal scarlet fever, scarlet fever due to Streptococcus pyogenes]
  - name: Adenovirus infection
    history:
      - {text: Prolonged high fever, items: [onset, fever-height]}
      - {text: Loose stools early in the illness, items: [stomach]}
    exam:
      - {text: Redness of both conjunctivae, items: [eyes]}
    synonyms: [adenovirus, adenoviral infection, pharyngoconjunctival fever, adenoviral illness, adenoviral pharyngoconjunctivitis, adenoviral disease, adenoviral fever, human adenovirus infection]
other_diagnoses:
  - {name: Multisystem inflammatory syndrome in children, synonyms: [MIS-C, PIMS]}
  - {name: Measles, synonyms: [rubeola]}
  - {name: Drug hypersensitivity reaction, synonyms: [drug reaction, drug eruption]}
  - {name: Systemic juvenile idiopathic arthritis, synonyms: [systemic JIA, Still disease]}
  - {name: Toxic shock syndrome, synonyms: [TSS]}
  - name: Viral exanthem
    synonyms: [viral rash]
tests:
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "White cells 17.8 × 10⁹/L with 76% neutrophils, hemoglobin 10.4 g/dL, platelets 438 × 10⁹/L."}
  - {id: inflammation, name: C-reactive protein and sedimentation rate, also_called: [CRP, ESR, inflammatory markers], result: "CRP 124 mg/L, ESR 72 mm/h."}
  - {id: cmp, name: Comprehensive metabolic panel, also_called: [CMP, liver function tests, electrolytes], result: "Sodium 133 mmol/L, albumin 2.9 g/dL, ALT 74 U/L, creatinine 0.3 mg/dL."}
  - {id: urine, name: Urinalysis and culture, also_called: [UA, urinalysis, urine culture], result: "20 white cells per high-power field, nitrite negative. No growth."}
  - {id: echo, name: Echocardiogram, also_called: [echo, heart ultrasound], result: "Normal function and trace mitral regurgitation. Left anterior descending artery Z score 2.2. No aneurysm."}
  - {id: strep, name: Rapid strep test and throat culture, also_called: [throat swab, strep test], result: "Both negative."}
  - {id: viral-panel, name: Respiratory viral panel, also_called: [viral PCR, adenovirus PCR, COVID test], result: "Negative, including adenovirus and SARS-CoV-2."}
  - {id: blood-culture, name: Blood culture, also_called: [blood cultures], result: "No growth at 48 hours."}
