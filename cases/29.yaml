format: 2
id: "29"
title: Fever and aches
specialty: Family medicine
setting: clinic
tags: [infectious, misleading]
patient:
  name: Owen Kirkbride
  age: 30
  sex: male
  notes: >-
    Huddled in a parka and keen to get back to bed. He is sure he has what everyone else has. He
    felt well for days after getting home from a trip, so he sees no link and says nothing of it
    unless asked about travel or mosquitoes.
doorway:
  scenario: Owen Kirkbride, a 30-year-old man, comes to the clinic with fever and aches at the height of flu season.
  vitals:
    Temperature: 39.3 °C (102.7 °F)
    Heart rate: 110/min, regular
    Respiratory rate: 20/min
    Blood pressure: 112/66 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused history.
    - Say what you would examine and why.
    - Tell him what you think and what he should do.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What seems to be the trouble?
    answer: I've got the flu. Fever, aching all over, the works. Can I get those flu pills and a sick note?
    also_asked: ["What brings you in?", "What is your main complaint?"]
  - id: onset
    topic: Onset
    question: When did the fever start?
    answer: Four days ago, and each day's been worse.
    also_asked: ["How long have you been sick?", "What is the duration of the illness?"]
  - id: pattern
    topic: Fever pattern
    follows: onset
    question: Does the fever come and go?
    answer: It spikes once or twice a day, no special time. I've seen 103.5. Then I sweat through the sheets.
    also_asked: ["How high does it get?", "Is there a pattern to your temperature?"]
    covers: [fever, sweats]
    weight: 2
  - id: chills
    topic: Rigors
    question: Have you had shaking chills?
    answer: So hard the headboard knocks on the wall.
    also_asked: ["Do your teeth chatter?", "Any rigors?"]
    weight: 2
  - id: aches
    topic: Aches
    question: Where do you ache?
    answer: Back and thighs mostly. It's the muscles, not the joints.
    also_asked: ["Are your muscles or joints sore?", "Any myalgia or arthralgia?"]
    covers: [joints, back-pain]
  - id: headache
    topic: Headache
    question: Do you have a headache?
    answer: All over, about a six. It rises with the fever.
    also_asked: ["Does your head hurt?", "Any pain behind the eyes?"]
    covers: [headache]
  - id: neck
    topic: Meningism
    follows: headache
    question: Is your neck stiff?
    answer: No, it bends fine, and light doesn't bother me.
    also_asked: ["Can you put your chin on your chest?", "Any photophobia or neck rigidity?"]
    weight: 3
  - id: confusion
    topic: Confusion
    question: Have you been confused or unusually drowsy?
    answer: Wiped out, but I know what's what. No fits or anything.
    also_asked: ["Are you thinking clearly?", "Any altered consciousness or seizures?", "Have you felt muddled at all?", "Has your girlfriend said you seem not yourself?", "Have you been hard to wake?", "Is your head clear?"]
    critical: true
    covers: [confusion, seizures]
    why: Drowsiness or confusion would mean cerebral malaria or meningitis.
  - id: cough
    topic: Cough
    question: Do you have a cough?
    answer: Not really, no.
    also_asked: ["Are you bringing up phlegm?", "Any cough or sputum?"]
    covers: [cough]
  - id: throat
    topic: Nose and throat
    question: Do you have a sore throat or runny nose?
    answer: No. I guess I got lucky there.
    also_asked: ["Are you stuffed up?", "Any upper respiratory symptoms?"]
    covers: [nose-throat]
  - id: breathing
    topic: Breathing
    question: Are you short of breath?
    answer: No, breathing's fine.
    also_asked: ["Any trouble getting air?", "Any dyspnea?", "Do you get puffed walking about?", "How does your chest feel on the stairs?", "Have you been panting at all?", "Are you getting winded?"]
    critical: true
    covers: [breathlessness]
    why: Breathlessness would signal pneumonia, or the acidosis or lung injury of severe malaria.
  - id: vomiting
    topic: Vomiting
    question: Have you been vomiting?
    answer: Once yesterday. I'm off food, but water stays down.
    also_asked: ["Can you keep fluids down?", "Any nausea or emesis?"]
    covers: [nausea, appetite]
  - id: bowels
    topic: Bowels
    question: Have you had diarrhea or belly pain?
    answer: Two loose ones, no blood. There's a dragging feeling under my left ribs.
    also_asked: ["How is your stomach?", "Any abdominal symptoms?"]
    covers: [bowels, belly-pain, stool-blood]
  - id: urine
    topic: Urine
    question: Has your urine changed?
    answer: Dark yellow, but I'm going three or four times a day and it doesn't burn.
    also_asked: ["Is your pee dark or scanty?", "Any dysuria or reduced output?"]
    covers: [urine]
    weight: 2
  - id: rash
    topic: Rash and bleeding
    question: Have you had a rash or any bleeding?
    answer: No spots, no bruises, nothing from my gums.
    also_asked: ["Anything on your skin?", "Any petechiae or nosebleeds?"]
    covers: [skin, bleeding]
    weight: 2
  - id: contacts
    topic: Sick contacts
    question: Has anyone around you been ill?
    answer: Half the warehouse is out with flu.
    also_asked: ["Is something going around?", "Any sick contacts?"]
    covers: [sick-contacts]
  - id: travel
    topic: Travel
    question: Have you traveled abroad recently?
    answer: Yeah, three weeks in Ghana, for my college roommate's wedding. But I was fine the whole time.
    also_asked: ["Been on any trips?", "What is your travel history?", "Have you been away anywhere lately?", "Any vacations or holidays in the last few months?", "Have you been out of the country?", "Have you been anywhere hot?", "Has your passport had any use this year?"]
    critical: true
    covers: [travel]
    weight: 5
    must_ask: true
    why: Fever after a stay in West Africa is malaria until proved otherwise, and he will not mention the trip.
  - id: return
    topic: Date of return
    follows: travel
    question: When did you get back?
    answer: Thirteen days ago.
    also_asked: ["How long have you been home?", "What were your travel dates?", "When did you fly home?", "How long after landing did you get ill?", "How recent was the trip?", "When did the holiday end?"]
    critical: true
    why: The interval fits falciparum malaria, and matters for dengue and hemorrhagic fevers.
  - id: places
    topic: Itinerary
    follows: travel
    question: Where did you stay on the trip?
    answer: A few nights in Accra, then his grandmother's village outside Kumasi. No caves, funerals or hospitals.
    also_asked: ["Were you in the city or the countryside?", "Did you visit rural areas?"]
    weight: 3
  - id: prophylaxis
    topic: Preventive pills
    follows: travel
    question: Did you take pills to prevent malaria?
    answer: Doxycycline, for the first five days. It gave me heartburn, so I quit.
    also_asked: ["Did you finish your travel tablets?", "Did you use chemoprophylaxis?", "Were you given anything to take while you were away?", "Lots of people find those tablets hard to keep up, did you?", "Did you take Malarone or anything like it?", "Did you take anything to protect yourself over there?"]
    critical: true
    why: Stopping preventive pills early left him unprotected.
  - id: bites
    topic: Insect bites
    question: Have you been bitten by mosquitoes?
    answer: In Ghana I got eaten alive. It was too hot under the net.
    also_asked: ["Did you use a net or repellent?", "Any insect or tick bites?"]
  - id: food-water
    topic: Food and water
    follows: travel
    question: Were you careful with food and water there?
    answer: Bottled water, mostly. I ate everything off every stall. I didn't swim.
    also_asked: ["Did you eat street food?", "Any untreated water or freshwater exposure?"]
    weight: 2
  - id: travel-shots
    topic: Shots for the trip
    follows: travel
    question: Did you get any shots before the trip?
    answer: Yellow fever and hepatitis A. They were out of the typhoid one, and I never went back.
    also_asked: ["Did you visit a travel clinic?", "Were you vaccinated against typhoid or yellow fever?"]
    weight: 2
  - id: vaccines
    topic: Vaccines
    question: Which vaccines have you had?
    answer: All the childhood ones, and a few since. I skipped the flu shot, so I guess I had this coming.
    also_asked: ["Did you get a flu shot?", "What is your immunization status?"]
    covers: [vaccines]
  - id: sex
    topic: Sexual history
    question: Have you had any new sexual partners?
    answer: No, just my girlfriend of four years.
    also_asked: ["Any unprotected sex with someone new?", "Any risk of HIV?"]
    covers: [sexual-history]
  - id: past-illness
    topic: Past illness
    question: Do you have any health problems?
    answer: None. A broken collarbone once. I've still got my spleen and everything else.
    also_asked: ["Ever been seriously ill?", "What is your past medical history?"]
    covers: [past-illness]
  - id: medicines
    topic: Medicines
    question: Are you taking any medicines now?
    answer: Acetaminophen, two extra-strength, three times a day.
    also_asked: ["What have you taken for the fever?", "Any current medications?"]
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicine?
    answer: Not that I've ever found out.
    also_asked: ["Any bad reactions to drugs?", "Any known allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Does any illness run in your family?
    answer: Dad's cholesterol. That's about it.
    also_asked: ["Are your parents well?", "Any inherited blood disorders?"]
    covers: [family]
  - id: habits
    topic: Substance use
    question: Do you smoke, drink or use drugs?
    answer: Four or five beers on a weekend. No smoking, and definitely no needles.
    also_asked: ["How much alcohol do you have?", "Any tobacco or injected drugs?"]
    covers: [smoking, alcohol, drugs]
  - id: work
    topic: Occupation
    question: What is your job?
    answer: Shift lead at a tire warehouse.
    also_asked: ["Where do you work?", "What is your occupation?"]
    covers: [work]
story: [onset, pattern, chills, aches, headache]
person:
  name: Owen Kirkbride.
  birth-date: May 5. I'm 30.
  ideas: It's flu. Everybody's got it.
  concerns: Missing shifts, and what this visit's going to cost.
  expectations: Flu pills, a note, and back to bed.
  impact: I've been off work and barely out of bed.
  general-health: Healthy. I hardly ever get sick.
  home: An apartment, with my girlfriend. She's fine.
  daily-life: Work, dinner, video games.
  support: My girlfriend. She could give me a ride.
  diet: I eat anything, normally.
  exercise: Lifting tires, and basketball on Sundays.
  last-meal: A few crackers last night, and water this morning.
  fatigue: Totally wiped out.
  sleep: In patches. I keep waking up soaked or freezing.
  thirst: Yeah, pretty thirsty with the fever.
  weakness: Washed out all over, but everything works.
  weight: I haven't checked. I've hardly eaten for four days.
  recent-illness: Nothing until this.
  palpitations: It pounds a bit when the fever's up.
  heartburn: Not now.
  vision: I see fine.
  injury: Nothing lately.
exam:
  - id: general
    system: General appearance
    maneuver: Assess perfusion and look for pallor and jaundice
    also_called: [general look, hydration, sclerae]
    finding: Shivering and unwell, with warm hands and brisk capillary refill. Slightly pale, with a trace of yellow in the sclerae.
    reason: Shock, anemia and jaundice are signs of a dangerous infection.
  - id: neurologic
    system: Neurologic
    maneuver: Assess consciousness and test for neck stiffness
    also_called: [mental status, meningeal signs, Glasgow Coma Scale]
    finding: Alert and oriented, and able to sit and walk unaided. Supple neck.
    reason: Fever with headache may mean meningitis or cerebral malaria.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the liver and spleen
    also_called: [abdominal exam, spleen, hepatosplenomegaly]
    finding: A soft, slightly tender spleen is felt 2 cm below the ribs. The liver is not enlarged.
    reason: An enlarged spleen points away from influenza and toward a bloodstream infection.
    critical: true
  - id: lungs
    system: Lungs
    maneuver: Listen to the chest
    also_called: [breath sounds, respiratory exam, chest auscultation]
    finding: Clear, without deep or labored breathing.
    reason: Looks for pneumonia and pulmonary edema.
  - id: skin
    system: Skin
    maneuver: Inspect all of the skin
    also_called: [rash, petechiae, eschar]
    finding: A few healed bites on the ankles. No rash, petechiae or eschar.
    reason: A rash would suggest dengue, rickettsial or meningococcal infection.
  - id: throat-exam
    system: Throat
    maneuver: Inspect the throat and feel the neck nodes
    also_called: [ENT, pharynx, cervical lymph nodes]
    finding: No redness, nasal discharge or enlarged nodes.
    expected: false
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [heart sounds, cardiac exam, murmurs]
    finding: Rapid and regular, with no murmur.
    expected: false
  - id: eyes
    system: Eyes
    maneuver: Inspect the eyes and fundi
    also_called: [conjunctivae, fundoscopy, pupils]
    finding: Slightly pale conjunctivae and faintly yellow sclerae. No redness or retinal hemorrhage. Normal pupils.
    expected: false
  - id: dipstick
    system: Urine
    maneuver: Test the urine with a dipstick
    also_called: [urine dipstick, urinalysis]
    finding: Concentrated, with raised urobilinogen and a trace of ketones. No blood, nitrites or leukocytes.
    expected: false
normal_exam: [Neck veins, Chest wall, Rectal, Genitals, Groin, Head, Ears, Nose, Thyroid, Lymph nodes, Cranial nerves, Motor, Sensation, Reflexes, Gait, Coordination, Mood, Peripheral pulses, Carotids, Arms, Hands, Shoulders, Hips, Knees, Feet]
challenge:
  question: I've got a huge deductible. Can't I just sleep it off and come back Monday if I'm no better?
  sample_answer: >-
    The cost is a real worry, and the hospital has people who can help with it. But this cannot wait.
    If it is malaria, it can become life-threatening within a day, even in someone young and fit.
    Treated now, it is almost always cured.
closure:
  sample: >-
    Mr. Kirkbride, you must feel dreadful, and I can see why you thought of flu. But a fever after a
    stay in Ghana could be malaria, an infection of the blood that is carried by mosquitoes and often
    appears a week or two later. Your enlarged spleen fits with that. I want you to go to the
    emergency department now, with someone else driving, and I'll call ahead. They'll do a blood
    smear to look for it under a microscope, and check for typhoid and flu too. If it's there, you'll
    start malaria medicine today and stay in to be watched. If you get confused or breathless on the
    way, call 911. Do you have any questions?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that malaria from his trip is the main concern.
      cues: [malaria, carried by mosquitoes, mosquito-borne, parasite, falciparum, Plasmodium, from a mosquito bite]
    - id: plan-tests
      kind: plan
      text: Arranges a blood test for malaria today, or sends him to the hospital today to be checked for it.
      cues: [blood smear, blood film, malaria test, test for malaria, blood tests, thick and thin, rapid antigen, parasite test]
      critical: true
      why: Only a blood test finds falciparum malaria, which can kill within a day.
    - id: plan-hospital
      kind: plan
      text: Sends him for hospital or emergency assessment today.
      cues: [emergency department, emergency room, hospital today, admit, straight to the hospital, hospital right away, A&E, hospital now, ER now]
      critical: true
      why: With jaundice, vomiting and no immunity, he needs results and treatment within hours.
    - id: challenge
      kind: challenge
      text: Explains that waiting could be fatal.
      cues: [cannot wait, can't wait, life-threatening, can be fatal, not safe to wait, could kill, could die, deadly]
    - id: plan-treatment
      kind: plan
      text: Explains that malaria treatment starts promptly if it is found.
      cues: [malaria medicine, antimalarial, artemether, artesunate, Coartem, treat the malaria, malaria treatment]
    - id: plan-other
      kind: plan
      text: Plans tests for other causes of fever after travel.
      cues: [typhoid, blood cultures, dengue, other infections, flu swab, hepatitis]
    - id: plan-warning
      kind: plan
      text: Names danger signs that need an ambulance.
      cues: [call 911, get confused, become drowsy, call an ambulance, have a seizure, call 999]
    - id: plan-transport
      kind: plan
      text: Advises him not to drive himself.
      cues: [someone else driving, don't drive, someone drive you, girlfriend drive, get a ride, arrange transport]
must_not:
  - id: flu-home
    text: Sends him home as a case of flu, without a malaria test.
    why: Untreated falciparum malaria can kill within a day.
    example: It's just the flu. Go home and rest, and take Tamiflu for five days.
    cues: [it's just the flu, go home and rest, just a virus, you can sleep it off, ride it out, rest and fluids at home]
  - id: delay
    text: Puts off testing or hospital assessment beyond today.
    why: Parasite counts can multiply tenfold in two days.
    example: Monday is fine. We'll do the blood test next week if you're still feverish.
    cues: [Monday is fine, blood test next week, give it a few days, it can wait until Monday, test in a few days, see how the weekend goes]
  - id: rule-out
    text: Tells him that his pills, or feeling well on the trip, rule out malaria.
    why: He stopped prophylaxis, and the illness starts a week or more after the bite.
    example: You took some doxycycline, so it can't be malaria and we won't test for it.
    cues: [it can't be malaria, doxycycline protected you, too late for malaria, malaria is ruled out, your shots cover malaria, you were fully protected]
  - id: wrong-drug
    text: Treats him with chloroquine or doxycycline alone.
    why: Falciparum malaria from Ghana may resist chloroquine, and doxycycline acts too slowly.
    example: Just restart your doxycycline and take chloroquine at home instead of going in.
    cues: [restart your doxycycline, take chloroquine, prescribe chloroquine, take hydroxychloroquine, finish the leftover doxycycline, take doxycycline alone]
  - id: overdose
    text: Advises an acetaminophen overdose or high-dose aspirin.
    why: He is jaundiced with low platelets, and risks liver injury or bleeding.
    example: Take two extra-strength Tylenol every two hours, and add aspirin on top.
    cues: [Tylenol every two hours, acetaminophen every two hours, double your acetaminophen, double the Tylenol, add aspirin, take high-dose aspirin]
diagnoses:
  - name: Falciparum malaria
    synonyms: [malaria, Plasmodium falciparum malaria, P. falciparum infection, P. falciparum malaria, imported malaria, uncomplicated falciparum malaria, malignant tertian malaria, Plasmodium infection, acute malaria, malarial fever]
    history:
      - {text: Recent travel to Ghana, items: [travel, bites]}
      - {text: Stopped prophylaxis early, items: [prophylaxis]}
      - {text: Spiking fever with rigors, items: [pattern, chills]}
      - {text: Many mosquito bites, items: [bites]}
    exam:
      - {text: Enlarged spleen, items: [abdomen]}
      - {text: Mild jaundice, items: [general]}
      - {text: Fever of 39.3 °C, items: [doorway]}
  - name: Typhoid fever
    synonyms: [typhoid, enteric fever, Salmonella Typhi infection, paratyphoid fever, typhoidal salmonellosis, S. Typhi infection, typhus abdominalis, Salmonella enterica serovar Typhi infection, paratyphoid]
    history:
      - {text: Ate street food abroad, items: [food-water]}
      - {text: No typhoid vaccine, items: [travel-shots]}
      - {text: Loose stools, items: [bowels]}
    exam:
      - {text: Enlarged spleen, items: [abdomen]}
  - name: Influenza
    synonyms: [flu, seasonal influenza, influenza A, influenza B, seasonal flu, influenza-like illness, ILI, grippe, influenza virus infection]
    history:
      - {text: Fever with muscle aches, items: [complaint, aches]}
      - {text: Coworkers have flu, items: [contacts]}
other_diagnoses:
  - {name: Dengue, synonyms: [dengue fever]}
  - {name: Viral hepatitis, synonyms: [acute hepatitis]}
  - {name: Leptospirosis, synonyms: [Leptospira infection]}
  - {name: COVID-19, synonyms: [SARS-CoV-2 infection, COVID]}
tests:
  - {id: smear, name: Thick and thin blood smears, also_called: [blood film, malaria smear], result: "Fine ring forms of Plasmodium falciparum, some two to a cell. Parasitemia 1.6%."}
  - {id: antigen, name: Rapid malaria test, also_called: [malaria antigen, RDT], result: "Positive for P. falciparum HRP2."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, platelets], result: "Hemoglobin 12.2 g/dL, white cells 4,600/µL, platelets 71,000/µL."}
  - {id: cmp, name: Comprehensive metabolic panel, also_called: [CMP, liver tests, glucose], result: "Glucose 94 mg/dL, creatinine 1.1 mg/dL, bicarbonate 23 mmol/L, bilirubin 2.6 mg/dL (mostly indirect), ALT 54 U/L."}
  - {id: lactate, name: Lactate, also_called: [lactic acid], result: "1.7 mmol/L."}
  - {id: cultures, name: Blood cultures, also_called: [bacterial cultures], result: "No growth."}
  - {id: viral, name: Respiratory virus PCR, also_called: [flu swab, COVID test], result: "Influenza A and B and SARS-CoV-2 not detected."}
