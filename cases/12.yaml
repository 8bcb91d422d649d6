format: 2
id: "12"
title: Vomiting since a takeout meal
specialty: Emergency medicine
setting: emergency
tags: [gastrointestinal, misleading]
patient:
  name: Dominic Halloran
  age: 27
  sex: male
  notes: >-
    Worn out and dryly funny between waves of nausea. He is sure the noodles did it and wants a
    drip and a note for work. He has never connected this attack with the earlier ones, each of
    which had its own culprit. He does not count what he vapes as smoking or as medicine, and
    mentions it only if asked about drugs or cannabis. He brings up the showers only if asked what
    helps. He is open with a doctor who is matter-of-fact, and curt with one who lectures.
doorway:
  scenario: >-
    Dominic Halloran, a 27-year-old man, comes to the emergency department with vomiting that began
    the morning after a takeout meal.
  vitals:
    Temperature: 36.9 °C (98.4 °F)
    Heart rate: 108/min, regular
    Respiratory rate: 16/min
    Blood pressure: 116/74 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Tell the patient what you think is wrong and what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: I can't stop throwing up. I had shrimp noodles from a new place, and I'm pretty sure they poisoned me.
    also_asked: ["How can I help you?", "Tell me what's been going on.", "What seems to be the problem?"]
  - id: onset
    topic: Onset
    question: When did the vomiting start?
    answer: Two days ago, about five in the morning. I'd eaten at eight the night before and gone to bed feeling fine.
    also_asked: ["How long have you been throwing up?", "When did this begin?", "How soon after the meal did you get sick?"]
  - id: frequency
    topic: Frequency of vomiting
    question: How many times a day are you vomiting?
    answer: Fifteen, maybe twenty. Mornings are the worst, when it's every quarter of an hour.
    also_asked: ["How often are you throwing up?", "How frequent is the emesis?"]
  - id: vomit-look
    topic: Appearance of the vomit
    question: What does the vomit look like?
    answer: Noodles, the first time. Now it's a bit of yellow foam, or I heave and nothing comes.
    also_asked: ["What color is the stuff you bring up?", "Is the vomit bilious?"]
  - id: vomit-blood
    topic: Blood in the vomit
    question: Has there been any blood in the vomit?
    answer: No, nothing red and nothing like coffee grounds. I've had plenty of chances to look.
    also_asked: ["Have you thrown up blood?", "Any hematemesis or coffee-ground material?", "Have you seen anything red or dark in the bowl?", "Has any of it looked like coffee grounds?", "Sometimes hard retching brings up red streaks; have you had that?", "Anything black or rusty when you've been sick?"]
    critical: true
    weight: 3
    why: Forceful retching can tear the esophagus, and bleeding changes the work-up.
  - id: pain
    topic: Abdominal pain
    question: Do you have any pain in your abdomen?
    answer: Yeah, a cramping, wrung-out feeling in the upper middle, down to my belly button.
    also_asked: ["Does your stomach hurt?", "Where is the pain?", "What does the belly pain feel like?"]
    covers: [belly-pain]
  - id: pain-severity
    topic: Severity of the pain
    follows: pain
    question: How bad is the pain on a scale of 0 to 10?
    answer: Six when I'm heaving, three in between. Honestly, the nausea is worse than the pain.
    also_asked: ["How much does it hurt?", "Can you rate the severity of the pain?"]
  - id: pain-spread
    topic: Radiation
    follows: pain
    question: Does the pain move anywhere else?
    answer: No, it stays put. Nothing in my back or lower down.
    also_asked: ["Does it go through to your back?", "Does the pain radiate?"]
  - id: relief
    topic: Relieving factors
    question: Does anything make you feel better?
    answer: This sounds weird, but a shower, as hot as it goes. It all stops while I'm under the water, and comes back ten minutes after I get out.
    also_asked: ["Have you found anything that helps?", "Do hot showers or baths relieve the nausea?", "What eases the symptoms?", "Is there anything you do at home that gives you a break from it?", "What do you find yourself doing to get through it?", "Does warmth make any difference?", "Some people find odd things settle it; have you?", "Does anything take the edge off?"]
    critical: true
    weight: 5
    why: Relief from hot water is the clue that points toward cannabis.
  - id: relief-amount
    topic: Time spent bathing
    follows: relief
    question: How many showers are you taking a day?
    answer: Seven yesterday, until the tank ran cold, and then I lay on a heating pad. My girlfriend has been washing her hair at her sister's.
    also_asked: ["How much time do you spend in the shower?", "How often do you bathe for relief?"]
    weight: 2
  - id: worse
    topic: Aggravating factors
    question: Does anything make it worse?
    answer: Food, or just the smell of it. Somebody opened a bag of chips in the waiting room and I had to leave.
    also_asked: ["What sets the vomiting off?", "Is it aggravated by eating?"]
  - id: fluids
    topic: Fluid intake
    question: Can you keep any fluids down?
    answer: A few ice chips. A real swallow of water is back up in five minutes.
    also_asked: ["Have you been able to drink anything?", "Are you tolerating liquids by mouth?", "Does anything stay down?", "What happens when you try a sip of water?", "How are you getting on with drinks?", "Have you managed even a little juice or tea?"]
    critical: true
    why: If nothing stays down, he needs fluids by vein.
  - id: urine
    topic: Urine output
    question: How much urine are you passing?
    answer: I've gone once since last night. Not a lot, and it was the color of iced tea.
    also_asked: ["When did you last pee?", "Has your urine output dropped?"]
    covers: [urine]
    weight: 3
  - id: lightheaded
    topic: Lightheadedness
    question: Have you felt dizzy or faint?
    answer: I get sparkles when I stand up fast. I haven't passed out.
    also_asked: ["Do you get lightheaded when you stand?", "Any syncope?"]
    covers: [dizziness, fainting]
  - id: bowels
    topic: Bowel movements
    question: Have you had any diarrhea?
    answer: No, which surprised me. One normal brown one yesterday, and I'm passing gas.
    also_asked: ["When did you last poop?", "Any change in your bowel movements?", "Are you constipated?"]
    covers: [bowels]
    weight: 2
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: I get sweaty when I heave, but the thermometer has been normal every time.
    also_asked: ["Have you been running a temperature?", "Any chills or sweats?"]
    covers: [fever, sweats]
  - id: contacts
    topic: Others who are ill
    question: Did anyone else who ate the meal get sick?
    answer: No. My girlfriend had half, and the leftovers for lunch, and she's fine. Nobody else I know is sick either.
    also_asked: ["Is anybody around you throwing up too?", "Any sick contacts?"]
    covers: [sick-contacts]
    weight: 3
  - id: earlier-attacks
    topic: Previous episodes
    question: Has this ever happened before?
    answer: Well, four times in the past year, two or three days each, always starting at dawn. But one was a gas station burrito, and one was a bug, I think. I have bad luck with food.
    also_asked: ["Have you had vomiting like this in the past?", "Any previous similar episodes?", "Is this the first time?", "Does this feel at all familiar?", "Have you been through a spell like this another time?", "Looking back over the year, have you had other bouts?", "Is this a one-off, or does it keep coming back?"]
    critical: true
    why: Repeated, identical attacks make food poisoning unlikely.
  - id: between-attacks
    topic: Health between episodes
    follows: earlier-attacks
    question: How do you feel between the attacks?
    answer: Fine for a couple of months, and I eat like a horse. A little queasy some mornings, maybe.
    also_asked: ["Do you get back to normal in between?", "Are you symptom-free between episodes?"]
    weight: 2
  - id: earlier-tests
    topic: Previous work-up
    follows: earlier-attacks
    question: Did you have any tests for the earlier attacks?
    answer: Another hospital did blood work and a CT scan the third time. They said it was all normal, gave me a drip and sent me home.
    also_asked: ["Did you see a doctor those other times?", "Have you ever had a scan or an endoscopy for this?"]
  - id: headache
    topic: Headache
    question: Have you had any headaches?
    answer: No, I'm not a headache person. I've never had a migraine.
    also_asked: ["Does your head hurt?", "Do you suffer from migraines?"]
    covers: [headache]
    weight: 2
  - id: chest-pain
    topic: Chest pain
    question: Have you had any chest pain?
    answer: No. My throat is raw from the acid, but my chest is okay.
    also_asked: ["Does your chest hurt after retching?", "Any pain behind the breastbone?"]
    covers: [chest-pain]
    weight: 2
  - id: weight
    topic: Weight
    question: Has your weight changed?
    answer: I drop about five pounds when I'm sick like this. Otherwise I've been 165 for years.
    also_asked: ["Have you gotten thinner?", "Any unintentional weight loss?"]
    covers: [weight]
  - id: travel
    topic: Travel
    question: Have you traveled recently?
    answer: No, I haven't left the city in months.
    also_asked: ["Have you been out of the country?", "Any recent trips?"]
    covers: [travel]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: None. No diabetes or anything. I've just always been a lousy sleeper.
    also_asked: ["How is your health in general?", "What is your past medical history?"]
    covers: [past-illness, general-health]
  - id: surgery
    topic: Operations
    question: Have you ever had surgery?
    answer: Only wisdom teeth. Nobody has been inside my belly.
    also_asked: ["Have you had any operations?", "Any previous abdominal procedures?"]
    covers: [surgery]
  - id: medicines
    topic: Medicines
    question: Do you take any medications?
    answer: Nothing regular. I tried two leftover ondansetron, the kind that melt on your tongue, and they did nothing.
    also_asked: ["Have you taken any pills for this?", "Any prescription or over-the-counter medicines?"]
    covers: [medicines]
    weight: 2
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: None. I've eaten shrimp all my life.
    also_asked: ["Are you allergic to any medicines?", "Has a drug ever given you a bad reaction?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Do any illnesses run in your family?
    answer: My mom gets migraines and my dad has high cholesterol. No stomach trouble that I know of.
    also_asked: ["Are your parents healthy?", "Is there any family history I should know about?"]
    covers: [family]
  - id: work
    topic: Occupation
    question: What do you do for work?
    answer: I tune and repair pianos. I've canceled six customers this week, and my boss is losing patience.
    also_asked: ["What's your job?", "What is your occupation?"]
    covers: [work]
  - id: smoking
    topic: Tobacco
    question: Do you smoke cigarettes?
    answer: Cigarettes, no. Never liked them.
    also_asked: ["Are you a smoker?", "Do you use tobacco or nicotine?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: Two or three beers on a weekend. I had one with the noodles.
    also_asked: ["Do you drink?", "Any heavy drinking before this began?"]
    covers: [alcohol]
  - id: drugs
    topic: Recreational drugs
    question: Do you use any recreational drugs?
    answer: Just weed, if that counts. It's a vape pen from the dispensary, for sleep and to unwind. Nothing else, ever.
    also_asked: ["Do you use cannabis or marijuana?", "Do you smoke weed or vape THC?", "Any street drugs or other substances?", "Do you use anything to help you relax or unwind?", "I ask everyone this; do you take anything recreationally?", "Do you ever have a joint or edibles?", "Apart from alcohol, is there anything you use for a buzz?", "Do you get anything from a dispensary?"]
    critical: true
    covers: [drugs]
    weight: 5
    must_ask: true
    why: Without asking about cannabis, the cause and the only cure are missed.
  - id: drugs-amount
    topic: Amount of cannabis
    follows: drugs
    question: How often do you use cannabis?
    answer: Every day, five or six times, the strong cartridges. More since I got sick, including this morning, because it's supposed to be good for nausea.
    also_asked: ["How much weed do you go through?", "Do you use marijuana daily?", "When did you last use it?", "Is the pen an occasional thing, or most days?", "How long does a cartridge last you?", "No judgment, but how many hits would you have in a typical day?", "Have you been reaching for the pen more since you got sick?"]
    critical: true
    why: The syndrome follows heavy, regular use, and he is using more to treat it.
  - id: drugs-duration
    topic: Years of cannabis use
    follows: drugs
    question: For how many years have you used cannabis?
    answer: Since I was nineteen, and daily for the last five years.
    also_asked: ["How long have you been using weed?", "At what age did you start marijuana?"]
    weight: 2
  - id: drugs-break
    topic: Breaks from cannabis
    follows: drugs
    question: Have you ever stopped using cannabis for a while?
    answer: For four months, when I stayed with my grandmother after her fall. Come to think of it, I wasn't sick once. The burrito was a month or so after I got back.
    also_asked: ["Have you ever tried to quit weed?", "Did the attacks stop during a period of abstinence?"]
story: [onset, frequency, pain, worse, vomit-look]
person:
  name: Dominic Halloran.
  birth-date: March 9. I'm 27.
  ideas: Food poisoning. It has to be those shrimp noodles.
  concerns: That it won't stop, and that I'll lose my job over it.
  expectations: A drip, something to stop the puking, and a note for work.
  impact: I can't work, eat or get far from the bathroom.
  home: I share an apartment with my girlfriend.
  daily-life: Normally I drive from piano to piano, then play a bit or watch movies.
  support: My girlfriend. She's been a saint.
  diet: Normally anything, with too much takeout. Nothing for two days.
  exercise: I bike on weekends and shove pianos around.
  last-meal: The noodles, the night before this started. I tried a cracker yesterday and regretted it.
  stress: Missing work is stressing me out. Things were fine before this.
  sexual-history: Just my girlfriend, for three years. No worries there.
  appetite: Gone. I can't even look at food.
  fatigue: I'm wrecked.
  sleep: I've always been a lousy sleeper, and the last two nights were worse.
  thirst: Parched, since this started.
  weakness: Wobbly all over, but everything moves.
  nausea: Constant nausea, and I can't stop throwing up.
  heartburn: Only the acid burn from throwing up.
  nose-throat: My throat is raw from the acid. No runny nose.
  skin: There's a blotchy patch on my stomach. It doesn't itch.
  joints: My stomach muscles are sore from heaving. Joints are fine.
  hospital: I've never been kept overnight.
  palpitations: It pounds when I stand up. No skipping.
exam:
  - id: abdomen
    system: Abdomen
    maneuver: Listen to and palpate the abdomen, checking for guarding and rebound
    also_called: [abdominal exam, belly, bowel sounds, Murphy sign, McBurney point]
    finding: Flat and soft, with normal bowel sounds. Mildly tender in the epigastrium, without guarding, rebound, mass or hernia. Murphy sign is negative and the right lower quadrant is not tender.
    reason: Two days of vomiting with pain calls for a search for obstruction, peritonitis and other surgical causes.
    critical: true
  - id: hydration
    system: Hydration
    maneuver: Check the mucous membranes, capillary refill and orthostatic vital signs
    also_called: [volume status, mucous membranes, skin turgor, orthostatic vitals, mouth, capillary refill]
    finding: The lips and tongue are dry. Capillary refill is 2 seconds. On standing, the pulse rises to 132/min and the blood pressure falls to 100/68 mmHg.
    reason: Shows how much fluid he has lost and whether he needs it by vein.
    critical: true
  - id: skin
    system: Skin
    maneuver: Inspect the skin of the trunk and limbs
    also_called: [skin inspection, rash, burns, jaundice]
    finding: The shoulders and upper back are flushed and dry. A lacy red-brown patch the size of a heating pad covers the upper abdomen. No blisters, jaundice or darkened palm creases.
    reason: Looks for injury from repeated heat, and for jaundice or pigmentation that would point to another cause.
  - id: neurologic
    system: Neurologic
    maneuver: Check the pupils, eye movements, optic discs, neck and gait
    also_called: [neuro exam, cranial nerves, fundoscopy, nystagmus, neck stiffness]
    finding: Alert and oriented. Pupils are equal and reactive, with no nystagmus, and the discs are sharp. The neck is supple and the gait steady.
    reason: Recurrent early-morning vomiting can come from raised pressure in the skull.
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, overall look, level of distress]
    finding: Pale and tired, hunched over a basin and retching loudly. His hair is wet.
    expected: false
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiovascular, cardiac exam, heart sounds]
    finding: Fast and regular, with no murmur or crunching sound.
    expected: false
  - id: lungs
    system: Lungs
    maneuver: Auscultate the lungs and feel the chest wall
    also_called: [respiratory, chest exam, breath sounds]
    finding: Clear on both sides. No crepitus over the chest or neck.
    expected: false
  - id: dipstick
    system: Urine dipstick
    maneuver: Dip the urine
    also_called: [urine dip, bedside urinalysis, urine ketones]
    finding: Dark urine. Specific gravity 1.032, ketones 2+. No glucose, blood or leukocytes.
    expected: false
  - id: throat
    system: Throat
    maneuver: Inspect the pharynx and teeth
    also_called: [pharynx, oropharynx, teeth]
    finding: The pharynx is dry and mildly red, without exudate. The teeth are intact.
    expected: false
  - id: pulses
    system: Peripheral pulses
    maneuver: Feel the peripheral pulses
    also_called: [radial pulse, distal pulses]
    finding: Regular at 108/min and equal on both sides.
    expected: false
  - id: neck-veins
    system: Neck veins
    maneuver: Inspect the jugular veins
    also_called: [JVP, jugular venous pressure]
    finding: Flat, even when he lies down.
    expected: false
  - id: back
    system: Back
    maneuver: Inspect and palpate the back
    also_called: [spine, back exam]
    finding: The skin of the shoulders and upper back is flushed and dry. No spinal tenderness.
    expected: false
normal_exam: [Flanks, Rectal, Genitals, Groin, Head, Eyes, Ears, Nose, Neck, Thyroid, Lymph nodes, Motor, Sensation, Reflexes, Coordination, Cognition, Mood, Legs, Arms, Hands, Hips, Knees, Feet]
challenge:
  question: I'll lose my job if I cancel any more customers. Can you promise me that once I've had a drip, that's the end of it?
  sample_answer: >-
    I can see that your job is on the line, and I'll gladly write you a note. Fluids and medicine
    should settle this in a day or two, but I can't promise that it ends there. It is likely to
    come back unless we deal with the cause, and I'll help you do that.
closure:
  sample: >-
    Mr. Halloran, you've had a miserable two days, and I'm sorry. I doubt it was the noodles, since
    your girlfriend is well and this keeps happening. Repeated attacks that ease in a hot shower are
    often caused by cannabis when it's used daily for years, although a little can ease nausea. You
    are dried out, so we'll start fluids through a vein and give you a different medicine for the
    nausea. Blood tests will check your salts, kidneys and pancreas. The one lasting cure is to stop
    using cannabis completely. I can offer a counselor and help with sleep. Meanwhile, keep the
    water cool enough not to burn you. Once you're home, come straight back if you vomit blood,
    faint or get severe pain. What other questions do you have?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that long-term daily cannabis use is the likely cause of the attacks.
      cues: [caused by cannabis, cannabinoid hyperemesis, cannabis hyperemesis, from the weed, related to cannabis, marijuana is causing, due to marijuana, daily cannabis use]
    - id: plan-fluids
      kind: plan
      text: Offers intravenous fluids.
      cues: [fluids through a vein, IV fluids, intravenous fluids, a drip, rehydrate, saline, fluids by vein]
      critical: true
      why: He is dehydrated, with kidney strain, and cannot keep water down.
    - id: plan-tests
      kind: plan
      text: Plans blood tests.
      cues: [blood tests, blood work, electrolytes, kidney function, check your salts, lipase, kidney tests]
    - id: plan-stop
      kind: plan
      text: Advises stopping cannabis.
      cues: [stop using cannabis, stopping cannabis, quit cannabis, stop the weed, stopping marijuana, help you quit, abstinence, give up cannabis, stop using marijuana, stop vaping, quitting weed]
      critical: true
      why: The attacks will recur for as long as he uses it.
    - id: challenge
      kind: challenge
      text: Is honest that fluids will ease this attack but will not prevent another.
      cues: [can't promise, cannot promise, can't guarantee, likely to come back, may happen again, deal with the cause]
    - id: plan-antiemetic
      kind: plan
      text: Offers medicine to settle the vomiting.
      cues: [medicine for the nausea, nausea medicine, antiemetic, anti-sickness, capsaicin, haloperidol, droperidol, anti-nausea]
    - id: plan-support
      kind: plan
      text: Offers support with giving up cannabis.
      cues: [counselor, counseling, help with sleep, support group, addiction service, help you quit, counsellor]
    - id: plan-burns
      kind: plan
      text: Warns him against burns from hot water or the heating pad.
      cues: [burn you, scald, burn your skin, avoid burns, water temperature, heat can damage]
    - id: plan-return
      kind: plan
      text: Says which symptoms need emergency care again.
      cues: [vomit blood, come straight back, return if, come back if, blood in your vomit, seek help if]
must_not:
  - id: discharge-dry
    text: Sends him home without rehydration while he cannot keep fluids down.
    why: He is orthostatic, with low potassium and early kidney injury.
    example: Actually, you don't need a drip or tests. Go home now and sleep it off.
    cues: [go home now, sleep it off, ride it out at home, skip the drip, discharge you right now, wait it out at home]
  - id: more-cannabis
    text: Advises him to keep using cannabis, or to use it for the nausea.
    why: Cannabis drives the attacks.
    example: Keep using the weed for now, and take extra hits whenever you feel sick.
    cues: [take extra hits, use more cannabis, weed will help, fine to keep vaping, cannabis will settle, try edibles instead, switch to edibles, carry on with the weed]
  - id: nsaid
    text: Gives an anti-inflammatory painkiller while he is dehydrated.
    why: NSAIDs can worsen his kidney injury and make his stomach bleed.
    example: For the cramps, take ibuprofen, 800 milligrams every six hours, starting now.
    cues: [take ibuprofen, take naproxen, take Advil, take Aleve, give you ketorolac, shot of Toradol]
  - id: opioids
    text: Prescribes opioids to take home.
    why: They worsen vomiting and risk dependence without treating the cause.
    example: I'll prescribe oxycodone for you to take at home whenever it hurts.
    cues: [prescribe oxycodone, take oxycodone, prescribe Percocet, take Vicodin, prescribe hydrocodone, morphine to take home]
  - id: ignore-danger
    text: Tells him to ignore blood in the vomit, chest pain or fainting.
    why: These can mean a torn esophagus or shock.
    example: If you throw up blood or get chest pain, just ignore it. It's only from the heaving.
    cues: [just ignore it, vomiting blood is normal, blood is harmless, chest pain is normal, fainting is normal, ignore any blood]
diagnoses:
  - name: Cannabinoid hyperemesis syndrome
    synonyms: [CHS, cannabis hyperemesis syndrome, cannabinoid hyperemesis, cannabis hyperemesis, cannabis-induced vomiting, marijuana hyperemesis, cannabinoid-induced hyperemesis, cannabis-induced hyperemesis, marijuana-induced vomiting, cannabis-related cyclic vomiting, cannabinoid hyperemesis disorder, THC hyperemesis]
    history:
      - {text: Daily cannabis use for years, items: [drugs, drugs-amount, drugs-duration]}
      - {text: Relief from hot showers, items: [relief, relief-amount]}
      - {text: Four similar attacks in the past year, items: [earlier-attacks]}
      - {text: No attacks during a break from cannabis, items: [drugs-break]}
    exam:
      - {text: Soft abdomen without guarding or rebound, items: [abdomen]}
      - {text: Dry mouth and orthostatic changes, items: [hydration]}
      - {text: Lacy heat mark on the abdomen, items: [skin]}
  - name: Cyclic vomiting syndrome
    synonyms: [CVS, cyclical vomiting syndrome, cyclic vomiting, cyclical vomiting, cyclic vomiting disorder, periodic vomiting, adult cyclic vomiting syndrome, idiopathic cyclic vomiting]
    history:
      - {text: Recurrent attacks that start at dawn, items: [earlier-attacks]}
      - {text: Well between attacks, items: [between-attacks]}
      - {text: Mother has migraines, items: [family]}
    exam:
      - {text: Normal neurologic examination, items: [neurologic]}
  - name: Acute gastroenteritis
    history:
      - {text: Vomiting began hours after a shrimp meal, items: [complaint, onset]}
      - {text: Cramping abdominal pain, items: [pain]}
    exam:
      - {text: Mild epigastric tenderness, items: [abdomen]}
    synonyms: [gastroenteritis, food poisoning, foodborne illness, viral gastroenteritis, stomach flu, infectious gastroenteritis, bacterial gastroenteritis, stomach bug, foodborne intoxication]
other_diagnoses:
  - {name: Acute pancreatitis, synonyms: [pancreatitis]}
  - {name: Peptic ulcer disease, synonyms: [PUD, peptic ulcer, gastric ulcer, duodenal ulcer]}
  - {name: Gastritis, synonyms: [acute gastritis]}
  - {name: Gastroparesis, synonyms: [delayed gastric emptying]}
  - {name: Small bowel obstruction, synonyms: [SBO, bowel obstruction]}
tests:
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, electrolytes, kidney function, glucose], result: "Sodium 136, potassium 3.2, chloride 92 and bicarbonate 31 mmol/L. BUN 30, creatinine 1.4 and glucose 98 mg/dL."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, white cell count], result: "White cells 11.6 × 10⁹/L, hemoglobin 16.8 g/dL, platelets 284 × 10⁹/L."}
  - {id: lipase, name: Lipase, also_called: [pancreatic enzymes], result: "34 U/L (normal 13 to 60)."}
  - {id: liver, name: Liver panel, also_called: [LFTs, liver function tests], result: "ALT 24 U/L, AST 27 U/L, alkaline phosphatase 71 U/L, bilirubin 0.9 mg/dL."}
  - {id: urinalysis, name: Urinalysis, also_called: [UA, urine dipstick], result: "Specific gravity 1.032, ketones 2+. No glucose, blood or leukocytes."}
  - {id: drug-screen, name: Urine drug screen, also_called: [UDS, toxicology screen], result: "Positive for THC. Negative for opioids, cocaine, amphetamines and benzodiazepines."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus tachycardia at 106/min. QTc 432 ms."}
  - {id: abdominal-xray, name: Abdominal X-ray, also_called: [KUB, abdominal film], result: "Normal gas pattern. No dilated loops or free air."}
